_id: folderFieldSuppl
_key: "!folders!folderFieldSuppl"
name: Field supplies (our invention)
type: Item
sorting: a
sort: 7
color: "#2f4a42"
