_id: folderAbilities0
_key: "!folders!folderAbilities0"
name: Abilities
type: Item
sorting: a
sort: 2
color: "#2f4a42"
