_id: tacticalThroatPr
_key: "!items!tacticalThroatPr"
name: Tactical throat protector
type: armor
img: systems/terminals/assets/icons/heavy-collar.svg
folder: folderArmor00000
system:
  key: tactical-throat-protector
  size: light
  covers: [throat]
  reduction: 3
  durability: { max: 3 }
  description: >-
    <p>A stiff collar that chafes all shift. It became standard issue after an incident that nobody will
    describe.</p> <p><strong>House ruling.</strong> The draft names this piece and leaves its row blank. Its
    reduction and weight are ours.</p>
