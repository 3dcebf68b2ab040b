_id: riotThroatProtec
_key: "!items!riotThroatProtec"
name: Riot throat protector
type: armor
img: systems/terminals/assets/icons/spiked-collar.svg
folder: folderArmor00000
system:
  key: riot-throat-protector
  size: heavy
  covers: [throat]
  reduction: 5
  durability: { max: 5 }
  description: >-
    <p>A steel gorget, rated against teeth. You will not be looking up. Heavy armor slows its wearer.</p>
    <p><strong>House ruling.</strong> The draft names this piece and leaves its row blank. Its reduction and weight
    are ours.</p>
