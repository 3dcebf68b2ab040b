_id: nightCountCabine
_key: "!actors!nightCountCabine"
name: Medicine cabinet
type: container
img: systems/terminals/assets/icons/first-aid-kit.svg
system:
  description: <p>Well stocked, above all with cotton wool. Someone has rolled a great deal of it into pairs of plugs.</p>
items:
  - medical-kit
  - { key: bandage, count: 2 }
  - adrenaline-syringe
  - suspicious-pills
  - pickled-toad
