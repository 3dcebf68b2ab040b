_id: containerCrate00
_key: "!actors!containerCrate00"
name: Crate
type: container
img: systems/terminals/assets/icons/wooden-crate.svg
system:
  description: <p>A supply crate. Someone has prised the lid up, and then laid it carefully back.</p>
items:
  - { key: pistol-magazine, count: 2 }
  - shotgun-shells
  - medical-kit
