_id: pickledToad00000
_key: "!items!pickledToad00000"
name: Pickled toad
type: gear
img: systems/terminals/assets/icons/frog.svg
folder: folderGear000000
system:
  key: pickled-toad
  size: light
  uses: { max: 1 }
  powers:
    - trigger: use
      cost: { uses: 1 }
      outcomes: [{ type: sanity, amount: 1 }]
  description: >-
    <p>It floats in its jar with the face of a middle manager hearing bad news. Look at it for long enough and you
    feel a little saner.</p> <p><strong>House ruling.</strong> The joke works once per rest.</p>
