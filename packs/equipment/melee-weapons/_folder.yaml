_id: folderMeleeWeapo
_key: "!folders!folderMeleeWeapo"
name: Melee weapons
type: Item
sorting: a
sort: 2
color: "#2f4a42"
