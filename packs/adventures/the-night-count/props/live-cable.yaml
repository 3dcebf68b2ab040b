_id: nightCountCable2
_key: "!items!nightCountCable2"
name: Live cable
type: ability
img: systems/terminals/assets/icons/electric.svg
system:
  key: live-cable
  powers:
    - trigger: use
      target: around
      radius: 10
      outcomes:
        - { type: damage, amount: 2d6, part: torso, kind: shock, ignoreArmor: true }
        - { type: condition, key: stunned, turns: 1 }
  description: <p>The supply to pump 2, which lies split open under the water.</p>
