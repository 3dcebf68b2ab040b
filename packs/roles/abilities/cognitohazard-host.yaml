_id: cognitohazardHos
_key: "!items!cognitohazardHos"
name: Cognitohazard Host
type: ability
img: systems/terminals/assets/icons/brain-tentacle.svg
folder: folderAbilities0
system:
  key: cognitohazard-host
  powers:
    - trigger: use
      target: around
      radius: 20
      bySense: true
      cost: { sanity: 1 }
      outcomes: [{ type: sanity, amount: -4 }]
  description: >-
    <p>You catalogued something that should not be known, and it stayed. Choose the sense that it travels by. For 1
    Sanity you let it out, and everyone nearby who has that sense loses Sanity, friend or not.</p> <p><strong>House
    ruling.</strong> It spares its host, and takes an action.</p>
