_id: flashGrenade0000
_key: "!items!flashGrenade0000"
name: Flash grenade
type: gear
img: systems/terminals/assets/icons/flash-grenade.svg
folder: folderFieldSuppl
system:
  key: flash-grenade
  size: light
  consumed: true
  powers:
    - trigger: use
      target: around
      radius: 10
      range: 30
      resist: { attribute: agility, targetNumber: 11 }
      outcomes:
        - { type: condition, key: blinded, turns: 2 }
  description: >-
    <p>For one instant you see everything that is in the room. Most people would rather not have.</p> <p><strong>Our
    invention.</strong> It is not in the draft.</p>
