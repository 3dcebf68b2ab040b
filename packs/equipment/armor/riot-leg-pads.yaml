_id: riotLegPads00000
_key: "!items!riotLegPads00000"
name: Riot leg pads
type: armor
img: systems/terminals/assets/icons/leg-armor.svg
folder: folderArmor00000
system:
  key: riot-leg-pads
  size: heavy
  covers: [leftLeg, rightLeg]
  reduction: 5
  durability: { max: 5 }
  description: >-
    <p>Jointed greaves for those whose orders are to hold the door, not to run from it. Heavy armor slows its
    wearer.</p> <p><strong>House ruling.</strong> The draft names this piece and leaves its row blank. Its reduction
    and weight are ours. The pair shares one durability.</p>
