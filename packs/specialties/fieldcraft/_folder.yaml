_id: folderFieldcraft
_key: "!folders!folderFieldcraft"
name: Fieldcraft
type: Item
sorting: a
sort: 3
color: "#2f4a42"
