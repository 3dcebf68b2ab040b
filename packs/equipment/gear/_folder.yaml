_id: folderGear000000
_key: "!folders!folderGear000000"
name: Gear
type: Item
sorting: a
sort: 5
color: "#2f4a42"
