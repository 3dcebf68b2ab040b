_id: rpg0000000000000
_key: "!items!rpg0000000000000"
name: RPG
type: firearm
img: systems/terminals/assets/icons/incoming-rocket.svg
folder: folderFirearms00
system:
  key: rpg
  size: heavy
  damage: 2d12
  mode: explosive
  range: { min: 30, max: 65 }
  ammunition: rpg-projectile
  radius: 25
  description: >-
    <p>Kept behind glass, beside a notice about load-bearing walls. The blast takes everyone in it, and does not
    check badges.</p> <p><strong>House ruling.</strong> Its size. The sphere is measured as a radius, walls shield
    from it, and a miss lands off target and explodes there.</p>
