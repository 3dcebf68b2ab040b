_id: folderFirearms00
_key: "!folders!folderFirearms00"
name: Firearms
type: Item
sorting: a
sort: 1
color: "#2f4a42"
