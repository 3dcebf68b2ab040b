_id: flare00000000000
_key: "!items!flare00000000000"
name: Flare
type: gear
img: systems/terminals/assets/icons/firework-rocket.svg
folder: folderFieldSuppl
system:
  key: flare
  size: light
  consumed: true
  powers:
    - trigger: equipped
      outcomes: [{ type: light, amount: 30 }]
    - trigger: use
      target: other
      range: 20
      resist: { attribute: agility, targetNumber: 7 }
      outcomes: [{ type: condition, key: burning, turns: 3 }]
  description: >-
    <p>A red light in which everyone looks wounded. Hold it up to see by, or throw it at something that should be on
    fire.</p> <p><strong>Our invention.</strong> It is not in the draft.</p>
