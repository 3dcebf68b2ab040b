_id: tacticalLegPads0
_key: "!items!tacticalLegPads0"
name: Tactical leg pads
type: armor
img: systems/terminals/assets/icons/knee-pad.svg
folder: folderArmor00000
system:
  key: tactical-leg-pads
  size: light
  covers: [leftLeg, rightLeg]
  reduction: 3
  durability: { max: 3 }
  description: >-
    <p>Guards for shin and thigh. Much of what escapes here moves close to the floor.</p> <p><strong>House
    ruling.</strong> The draft names this piece and leaves its row blank. Its reduction and weight are ours. The
    pair shares one durability.</p>
