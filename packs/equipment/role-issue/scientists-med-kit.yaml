_id: scientistsMedKit
_key: "!items!scientistsMedKit"
name: Scientist's med kit
type: gear
img: systems/terminals/assets/icons/medical-pack-alt.svg
folder: folderIssuedWith
system:
  key: scientists-med-kit
  size: light
  effect: heal
  amount: 10
  consumed: true
  kit: true
  description: >-
    <p>Stocked by someone who has read the incident reports. It mends more of one body part than the standard kit
    does, once.</p>
