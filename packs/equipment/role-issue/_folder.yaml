_id: folderIssuedWith
_key: "!folders!folderIssuedWith"
name: Issued with a role
type: Item
sorting: a
sort: 6
color: "#2f4a42"
