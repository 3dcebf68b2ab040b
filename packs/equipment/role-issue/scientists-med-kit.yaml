_id: scientistsMedKit
_key: "!items!scientistsMedKit"
name: Scientist's med kit
type: gear
img: systems/terminals/assets/icons/medical-pack-alt.svg
folder: folderIssuedWith
system:
  key: scientists-med-kit
  size: light
  consumed: true
  powers:
    - trigger: use
      outcomes: [{ type: heal, amount: 10, kit: true }]
  description: >-
    <p>Stocked by someone who has read the incident reports. It mends more of one body part than the standard kit
    does, once.</p>
