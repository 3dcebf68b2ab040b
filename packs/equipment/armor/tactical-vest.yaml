_id: tacticalVest0000
_key: "!items!tacticalVest0000"
name: Tactical vest
type: armor
img: systems/terminals/assets/icons/kevlar-vest.svg
folder: folderArmor00000
system:
  key: tactical-vest
  size: light
  covers: [torso]
  reduction: 3
  durability: { max: 3 }
  description: >-
    <p>Soft armor for the daily rounds. It turns a few bullets into bruises, and after that it is a waistcoat.</p>
    <p><strong>House ruling.</strong> The draft names this piece and leaves its row blank. Its reduction and weight
    are ours.</p>
