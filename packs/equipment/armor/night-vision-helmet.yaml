_id: nightVisionHelme
_key: "!items!nightVisionHelme"
name: Night vision helmet
type: armor
img: systems/terminals/assets/icons/night-vision.svg
folder: folderArmor00000
system:
  key: night-vision-helmet
  size: light
  covers: [head]
  reduction: 0
  durability: { max: 3 }
  nightVision: true
  description: >-
    <p>Turns the dark a grainy green, so that it no longer hinders your sight or your aim. Some wearers preferred
    not knowing.</p> <p><strong>House ruling.</strong> It is light, and stops no damage.</p>
