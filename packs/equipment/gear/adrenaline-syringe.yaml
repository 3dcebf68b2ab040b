_id: adrenalineSyring
_key: "!items!adrenalineSyring"
name: Adrenaline syringe
type: gear
img: systems/terminals/assets/icons/syringe.svg
folder: folderGear000000
system:
  key: adrenaline-syringe
  size: light
  consumed: true
  powers:
    - trigger: use
      outcomes: [{ type: adrenaline, amount: 2 }]
  description: >-
    <p>Through the trouser leg, and count to three. The adrenaline lasts until you spend it or rest.</p>
    <p><strong>House ruling.</strong> It is used up, and can take you above your usual adrenaline.</p>
