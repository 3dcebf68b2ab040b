_id: tacticalArmPads0
_key: "!items!tacticalArmPads0"
name: Tactical arm pads
type: armor
img: systems/terminals/assets/icons/elbow-pad.svg
folder: folderArmor00000
system:
  key: tactical-arm-pads
  size: light
  covers: [leftArm, rightArm]
  reduction: 3
  durability: { max: 3 }
  description: >-
    <p>Strapped from wrist to shoulder, for the moment when you throw an arm across your face. The hands stay
    bare.</p> <p><strong>House ruling.</strong> The draft names this piece and leaves its row blank. Its reduction
    and weight are ours. The pair shares one durability.</p>
