// Package dinoapi is the contract of the dinosaur API: its routes, bodies,
// errors and OpenAPI document, and the scenario files that test it. The server
// and "menagerie check" both build on it.
package dinoapi

import (
	"net/http"
	"slices"
	"strings"

	"github.com/menagerie-arcade/menagerie/game/dino"
)

// Route is one of the eleven routes. All but the heartbeat and the reset either
// Look at the park or make a Move.
type Route struct {
	ID, Method, Path string
	Look             func(park *dino.Park, name string) (Answer, error)
	Move             func(body []byte, name string) (dino.Move, error)

	// Example is a request's body and Answer an answer's, or "" for none.
	Example, Answer string
	// Checks are the errors that the route can give, in the order of checking.
	Checks []string
}

// Reset is the ID of the route that starts a new game.
const Reset = "reset"

const (
	onePath     = "/dinosaurs/{name}"
	adaExample  = `{"name": "Ada", "weight": 500, "gender": "f", "species": "Ankylosaurus"}`
	noneExample = `{"qtyBurger": 0, "qtySalad": 0, "qtyWater": 0}`
)

// Routes lists the API, in the order in which the reference tries its examples.
var Routes = []Route{
	{ID: "heartbeat", Method: http.MethodGet, Path: "/heartbeat", Answer: `{"time": "2026-01-31T12:00:00Z"}`},
	{ID: Reset, Method: http.MethodPost, Path: "/reset"},
	{
		ID: "turn", Method: http.MethodPost, Path: "/turn", Answer: `{"turnNumber": 1}`,
		Move: func([]byte, string) (dino.Move, error) { return dino.Turn(), nil },
	},
	{
		ID: "resources", Method: http.MethodGet, Path: "/resources", Look: resources,
		Answer: `{"fresh": {"qtyBurger": 100, "qtySalad": 250, "qtyWater": 10000}, "expired": ` + noneExample + `, "consumed": ` + noneExample + `}`,
	},
	{
		ID: "order", Method: http.MethodPost, Path: "/resources", Move: readOrder,
		Example: `{"qtyBurger": 10, "qtySalad": 20, "qtyWater": 3000}`,
		Checks:  []string{"INVALID_REQUEST", "INVALID_RESOURCE_QUANTITY"},
	},
	{
		ID: "add", Method: http.MethodPost, Path: "/dinosaurs", Move: readAdd, Example: adaExample,
		Checks: []string{"INVALID_REQUEST", "INVALID_WEIGHT", "INVALID_GENDER", "INVALID_SPECIES", "INVALID_NAME", "DUPLICATE_NAME"},
	},
	{ID: "herd", Method: http.MethodGet, Path: "/dinosaurs", Look: herd, Answer: `[` + adaExample + `]`},
	{ID: "dinosaur", Method: http.MethodGet, Path: onePath, Look: dinosaur, Answer: adaExample, Checks: []string{"NON_EXISTENT_NAME"}},
	{
		ID: "weight", Method: http.MethodPatch, Path: onePath, Move: readReweigh, Example: `{"weight": -50}`,
		Checks: []string{"INVALID_REQUEST", "NON_EXISTENT_NAME", "INVALID_BABY_WEIGHT_CHANGE", "INVALID_WEIGHT_CHANGE"},
	},
	{
		ID: "breed", Method: http.MethodPost, Path: "/breed", Move: readBreed,
		Example: `{"name": "Pip", "fatherName": "Bob", "motherName": "Ada"}`,
		Checks:  []string{"INVALID_REQUEST", "INVALID_NAME", "DUPLICATE_NAME", "NON_EXISTENT_NAME", "INVALID_FATHER", "INVALID_MOTHER"},
	},
	{
		ID: "fight", Method: http.MethodPost, Path: "/sumodino", Move: readFight,
		Example: `{"challenger": "Bob", "challengee": "Ada"}`, Answer: `{"predictedWinner": "Ada"}`,
		Checks: []string{"INVALID_REQUEST", "NON_EXISTENT_NAME", "DINOSAUR_ALREADY_PARTICIPATING", "MAX_COMBATS_REACHED", "ARMS_TOO_SHORT"},
	},
}

// Roots returns the paths that the routes stand at or below.
func Roots() (roots []string) {
	for _, route := range Routes {
		if route.Path != onePath && !slices.Contains(roots, route.Path) {
			roots = append(roots, route.Path)
		}
	}
	return roots
}

// Match finds the route for a method and an escaped path, with the name in that
// path still escaped. allowed lists the methods that the path has, if any.
func Match(method, path string) (route *Route, name string, allowed []string) {
	if rest, ok := strings.CutPrefix(path, "/dinosaurs/"); ok && !strings.Contains(rest, "/") {
		path, name = onePath, rest
	}
	if method == http.MethodHead {
		method = http.MethodGet
	}
	for i, candidate := range Routes {
		if candidate.Path == path {
			allowed = append(allowed, candidate.Method)
			if candidate.Method == method {
				route = &Routes[i]
			}
		}
	}
	return route, name, allowed
}
