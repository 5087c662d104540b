package dinoapi

import (
	"bytes"
	_ "embed"
	"encoding/json"
)

//go:embed openapi.json
var openAPI []byte

// OpenAPI returns the API's OpenAPI document, for a server at the given address.
func OpenAPI(site string) json.RawMessage {
	quoted, _ := json.Marshal(site) // a string always encodes
	return bytes.ReplaceAll(openAPI, []byte(`"SITE`), bytes.TrimSuffix(quoted, []byte(`"`)))
}
