_id: riotArmPads00000
_key: "!items!riotArmPads00000"
name: Riot arm pads
type: armor
img: systems/terminals/assets/icons/bracers.svg
folder: folderArmor00000
system:
  key: riot-arm-pads
  size: heavy
  covers: [leftArm, rightArm]
  reduction: 5
  durability: { max: 5 }
  description: >-
    <p>Hard sleeves made to be offered to a biting thing while a colleague deals with it. Heavy armor slows its
    wearer.</p> <p><strong>House ruling.</strong> The draft names this piece and leaves its row blank. Its reduction
    and weight are ours. The pair shares one durability.</p>
