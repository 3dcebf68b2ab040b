_id: nightCountSlip02
_key: "!journal!nightCountSlip02"
name: "Handout: the paper slip"
ownership: { default: 0 }
pages: release-slip.md
