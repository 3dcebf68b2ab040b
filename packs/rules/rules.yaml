_id: rulesOfTerminals
_key: "!journal!rulesOfTerminals"
name: The rules of Terminals
pages: ../../docs/rules
