_id: folderAmmunition
_key: "!folders!folderAmmunition"
name: Ammunition
type: Item
sorting: a
sort: 4
color: "#2f4a42"
