_id: riotHelmet000000
_key: "!items!riotHelmet000000"
name: Riot helmet
type: armor
img: systems/terminals/assets/icons/full-motorcycle-helmet.svg
folder: folderArmor00000
system:
  key: riot-helmet
  size: heavy
  covers: [head]
  reduction: 5
  durability: { max: 5 }
  description: >-
    <p>A full visor, scratched on both sides. In it you hear mostly your own breathing. Heavy armor slows its
    wearer.</p> <p><strong>House ruling.</strong> The draft names this piece and leaves its row blank. Its reduction
    and weight are ours.</p>
