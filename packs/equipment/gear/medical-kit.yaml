_id: medicalKit000000
_key: "!items!medicalKit000000"
name: Medical kit
type: gear
img: systems/terminals/assets/icons/first-aid-kit.svg
folder: folderGear000000
system:
  key: medical-kit
  size: light
  consumed: true
  powers:
    - trigger: use
      outcomes: [{ type: heal, amount: 7, kit: true }]
  description: >-
    <p>Clotting powder, staples and a leaflet in a calm typeface. It mends one body part and is used up.</p>
    <p><strong>House ruling.</strong> Only a Scientist can use it on someone else.</p>
