package dinoapi

import (
	"fmt"
	"net/http"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// Failure is an error as the API gives it. Its strings are English in every language.
type Failure struct {
	Status      int    `json:"-"`
	Name        string `json:"error"`
	Description string `json:"description"`
	// Ours marks an error that is our choice, and not in the course's rules.
	Ours bool `json:"-"`
	code game.Code
}

func (f Failure) Error() string { return f.Name }

// InvalidRequest is the answer to a body that is not what its route reads.
var InvalidRequest = Failure{Status: 400, Name: "INVALID_REQUEST", Description: "The request body is not valid.", Ours: true}

// Failures lists the errors of the rules.
var Failures = []Failure{
	InvalidRequest,
	{code: dino.ErrResourceQuantity, Status: 400, Name: "INVALID_RESOURCE_QUANTITY", Description: "Resource quantities must be positive."},
	{code: dino.ErrWeight, Status: 400, Name: "INVALID_WEIGHT", Description: "The specified weight must be equal or greater than 100 kg."},
	{code: dino.ErrGender, Status: 400, Name: "INVALID_GENDER", Description: `The specified gender must be "m" or "f".`},
	{code: dino.ErrSpecies, Status: 400, Name: "INVALID_SPECIES", Description: "The specified species is not supported."},
	{code: dino.ErrName, Status: 400, Name: "INVALID_NAME", Description: "The specified name must have 1 to 100 characters.", Ours: true},
	{code: dino.ErrDuplicateName, Status: 400, Name: "DUPLICATE_NAME", Description: "The specified name already exists and must be unique."},
	{code: dino.ErrNoSuchName, Status: 404, Name: "NON_EXISTENT_NAME", Description: "The specified name does not exist."},
	{code: dino.ErrFather, Status: 400, Name: "INVALID_FATHER", Description: "Father must be a male."},
	{code: dino.ErrMother, Status: 400, Name: "INVALID_MOTHER", Description: "Mother must be a female."},
	{code: dino.ErrAlreadyFighting, Status: 400, Name: "DINOSAUR_ALREADY_PARTICIPATING", Description: "Dinosaur is already participating."},
	{code: dino.ErrMaxFights, Status: 400, Name: "MAX_COMBATS_REACHED", Description: "Max number of combats has been reached."},
	{code: dino.ErrArmsTooShort, Status: 400, Name: "ARMS_TOO_SHORT", Description: "Tyrannosaurus Rex can't participate."},
	{code: dino.ErrBabyWeightChange, Status: 400, Name: "INVALID_BABY_WEIGHT_CHANGE", Description: "The weight of a baby dinosaur can not be changed."},
	{code: dino.ErrWeightChange, Status: 400, Name: "INVALID_WEIGHT_CHANGE", Description: "The specified weight loss must not make the dinosaur weight less than 100 kg."},
}

// The errors for a request that names no route.
var (
	UnknownRoute = Failure{Status: http.StatusNotFound, Name: "UNKNOWN_ROUTE", Description: "The API has no such route."}
	WrongMethod  = Failure{Status: http.StatusMethodNotAllowed, Name: "METHOD_NOT_ALLOWED", Description: "This route does not take that method."}
)

// Unauthorized says how to get a key at the site.
func Unauthorized(site string) Failure {
	return Failure{Status: http.StatusUnauthorized, Name: "UNAUTHORIZED", Description: fmt.Sprintf(
		"This call needs a park's key. Start a sandbox at %s/dino and copy the key from its page. "+
			"Send it as 'Authorization: Bearer KEY', or use %s/parks/KEY as the base URL.", site, site)}
}

// TooLarge names the limit on a body.
func TooLarge(kibibytes int) Failure {
	return limit(http.StatusRequestEntityTooLarge, "REQUEST_TOO_LARGE", "A request body may have at most %d KiB.", kibibytes)
}

// TooFast names the limit on a key's rate.
func TooFast(perSecond int) Failure {
	return limit(http.StatusTooManyRequests, "TOO_MANY_REQUESTS", "A key may make at most %d requests a second.", perSecond)
}

// Busy names the limit on the calls that wait for a park to be loaded.
func Busy(waiting int) Failure {
	return limit(http.StatusTooManyRequests, "TOO_MANY_REQUESTS", "At most %d calls may wait for a park to be loaded.", waiting)
}

func limit(status int, name, format string, n int) Failure {
	return Failure{Status: status, Name: name, Description: fmt.Sprintf(format, n)}
}

// parkLimits words the limits of a park, whose size the refusal gives.
var parkLimits = map[game.Code]string{
	dino.ErrHerdFull:       "A herd may have at most %d dinosaurs, counting queued newcomers.",
	dino.ErrQueueFull:      "At most %d actions may be queued for one turn.",
	dino.ErrLastTurn:       "A park may have at most %d turns. POST /reset starts a new game.",
	play.ErrTooManyMoves:   "A park may have at most %d actions and turns. POST /reset starts a new game.",
	play.ErrRunTooLarge:    "A park may store at most %d MiB of actions. POST /reset starts a new game.",
	play.ErrAllowance:      "One player may store at most %d MB. Delete some runs or parks on the home page.",
	play.ErrDailyAllowance: "One address may store at most %d MB a day. Try again tomorrow.",
}

// Explain returns the API's form of a refusal by the rules or by the store.
func Explain(refusal game.Refusal) Failure {
	for _, failure := range Failures {
		if failure.code == refusal.Code {
			return failure
		}
	}
	if format, isLimit := parkLimits[refusal.Code]; isLimit {
		return limit(http.StatusBadRequest, "LIMIT_REACHED", format, refusal.N)
	}
	if refusal.Code == play.ErrUnavailable {
		return Failure{
			Status: http.StatusServiceUnavailable, Name: "UNAVAILABLE",
			Description: "The database is not answering. Read the park before you send the call again.",
		}
	}
	return Failure{Status: http.StatusInternalServerError, Name: "INTERNAL_ERROR", Description: "Something went wrong on the server."}
}
