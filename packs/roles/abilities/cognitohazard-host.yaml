_id: cognitohazardHos
_key: "!items!cognitohazardHos"
name: Cognitohazard Host
type: ability
img: systems/terminals/assets/icons/brain-tentacle.svg
folder: folderAbilities0
system:
  key: cognitohazard-host
  effect: cognitohazard
  amount: 4
  radius: 20
  description: >-
    <p>You catalogued something that should not be known, and it stayed. Choose the sense that it travels by. For 1
    Sanity you let it out, and everyone nearby who has that sense loses Sanity, friend or not.</p> <p><strong>House
    ruling.</strong> It spares its host, and takes an action.</p>
