_id: folderFightAndFl
_key: "!folders!folderFightAndFl"
name: Fight and flight
type: Item
sorting: a
sort: 1
color: "#2f4a42"
