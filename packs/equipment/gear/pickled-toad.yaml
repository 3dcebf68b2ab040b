_id: pickledToad00000
_key: "!items!pickledToad00000"
name: Pickled toad
type: gear
img: systems/terminals/assets/icons/frog.svg
folder: folderGear000000
system:
  key: pickled-toad
  size: light
  effect: sanity
  amount: 1
  uses: { max: 1 }
  description: >-
    <p>It floats in its jar with the face of a middle manager hearing bad news. Look at it for long enough and you
    feel a little saner.</p> <p><strong>House ruling.</strong> The joke works once per rest.</p>
