_id: flashlight000000
_key: "!items!flashlight000000"
name: Flashlight
type: gear
img: systems/terminals/assets/icons/flashlight.svg
folder: folderGear000000
system:
  key: flashlight
  size: light
  powers:
    - trigger: equipped
      outcomes: [{ type: light, amount: 20 }]
  description: <p>Lights what is in front of you, and tells everything else where you are.</p>
