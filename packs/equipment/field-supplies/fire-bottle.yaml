_id: fireBottle000000
_key: "!items!fireBottle000000"
name: Fire bottle
type: gear
img: systems/terminals/assets/icons/molotov.svg
folder: folderFieldSuppl
system:
  key: fire-bottle
  size: light
  consumed: true
  powers:
    - trigger: use
      target: around
      radius: 5
      range: 30
      resist: { attribute: agility, targetNumber: 9 }
      outcomes:
        - { type: damage, amount: 1d6, kind: fire }
        - { type: condition, key: burning, turns: 3 }
  description: >-
    <p>Laboratory alcohol and a strip of somebody's coat. Some things stay dead only if they are burning at the
    time.</p> <p><strong>Our invention.</strong> It is not in the draft.</p>
