_id: riotVest00000000
_key: "!items!riotVest00000000"
name: Riot vest
type: armor
img: systems/terminals/assets/icons/armor-vest.svg
folder: folderArmor00000
system:
  key: riot-vest
  size: heavy
  covers: [torso]
  reduction: 5
  durability: { max: 5 }
  description: >-
    <p>Ceramic plates, front and back. The back plate is the one that usually needs replacing. Heavy armor slows its
    wearer.</p> <p><strong>House ruling.</strong> The draft names this piece and leaves its row blank. Its reduction
    and weight are ours.</p>
