_id: folderArmor00000
_key: "!folders!folderArmor00000"
name: Armor
type: Item
sorting: a
sort: 3
color: "#2f4a42"
