package play_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/store"
	"github.com/menagerie-arcade/menagerie/game/store/storetest"
)

// result is how a player has finished.
type result struct {
	player game.PlayerID
	mode   string
	score  int
}

// awkwardScore is close to where the ranges that the store counts in begin and
// end, or very far from zero.
func awkwardScore(random *rand.Rand) int {
	edges := []int{0, 64, 128, 4096, 4096 + 64, 8192, 1 << 40, math.MaxInt - 2}
	score := edges[random.IntN(len(edges))] + random.IntN(5) - 2
	if random.IntN(2) == 0 {
		return -score
	}
	return score
}

// fill has so many players finish, in two modes, and a tenth as many more only start.
func (s server) fill(contest play.Contest, players int) (results []result) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range players {
		r := result{game.PlayerID(fmt.Sprint("player ", i)), []string{"a", "a", "b"}[random.IntN(3)], awkwardScore(random)}
		s.enter(contest, r.player, r.mode, strconv.Itoa(r.score))
		if results = append(results, r); i%10 == 0 {
			s.enter(contest, "slow "+r.player, r.mode)
		}
		s.clock.Advance(time.Second)
	}
	return results
}

// ranks holds a board against a plain count of the results, which are in the
// order in which they were reached.
func (s server) ranks(contest play.Contest, results []result, playing int) {
	s.t.Helper()
	var leaders []game.PlayerID
	for i, r := range results {
		above, ahead := 0, 0
		for j, other := range results {
			if other.mode == r.mode && other.score > r.score {
				above++
			} else if other.mode == r.mode && other.score == r.score && j < i {
				ahead++
			}
		}
		if above+ahead < play.BoardLength {
			leaders = append(leaders, r.player)
		}
		board := s.board(contest, r.player)
		if board.Mine.Place != above+1 || board.Mine.Score != r.score || board.Playing != playing || !slices.Contains(board.Ranking, board.Mine) {
			s.t.Fatalf("%+v has %+v with %d playing, want place %d and %d", r, board.Mine, board.Playing, above+1, playing)
		}
	}
	var shown []game.PlayerID
	ranking := s.board(contest, "stranger").Ranking
	for i, entry := range ranking {
		if shown = append(shown, entry.Player); i > 0 && entry.Score > ranking[i-1].Score {
			s.t.Errorf("%+v stands below %+v", entry, ranking[i-1])
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(shown)), slices.Sorted(slices.Values(leaders))) {
		s.t.Errorf("the leaders are %v, want %v", shown, leaders)
	}
}

// recount undoes the migration that counts a board's entries, and runs it again.
func recount(t *testing.T, source string) {
	dialect := "sqlite"
	if store.IsPostgres(source) {
		dialect = "postgres"
	}
	migration, err := os.ReadFile("../store/migrations/" + dialect + "/00002_boards_and_deletion.sql")
	check(t, err)
	storetest.Exec(t, source, `DROP TABLE score_counts; DROP INDEX runs_by_contest; DROP INDEX deleted_contests;
		DROP INDEX finished_entries; ALTER TABLE contests DROP COLUMN playing;`+"\n"+string(migration))
}

func TestEveryPlaceIsOneMoreThanAPlainCountOfHigherScores(t *testing.T) {
	t.Parallel()
	storetest.Both(t, func(t *testing.T, source string) {
		s := newServer(t, source)
		daily, challenge := s.today(), s.challenge("-1")
		many, few := s.fill(daily, 180), append([]result{{ann, "a", -1}}, s.fill(challenge, 10)...)
		s.ranks(daily, many, 18)
		s.ranks(challenge, few, 1)

		check(t, s.db.Close())
		recount(t, source)
		migrated := newServer(t, source)
		migrated.clock.Advance(time.Hour)
		migrated.enter(daily, "slow player 0", "-4097")
		migrated.ranks(daily, append(many, result{"slow player 0", many[0].mode, -4097}), 17)
		migrated.ranks(challenge, few, 1)
	})
}

func TestEqualScoresShareAPlaceWithinTheirMode(t *testing.T) {
	var places play.Places
	var got []int
	for _, entry := range []game.Summary{{Mode: "a"}, {Mode: "b"}, {Mode: "a"}, {Mode: "a", Score: -1}, {Mode: "b", Score: -1}} {
		got = append(got, places.Next(play.Entry{Summary: entry}))
	}
	if want := []int{1, 1, 1, 3, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnEntryOutlivesItsRunAndShowsTheLatestNickname(t *testing.T) {
	onBoth(t, func(t *testing.T, s server) {
		daily := s.today()
		check(t, s.Runs.Delete(t.Context(), s.find(ann, s.enter(daily, ann, "a", "3"))))
		check(t, s.db.Sweep(t.Context()))
		if ranking := s.board(daily, "bob").Ranking; len(ranking) != 1 || ranking[0].Name != play.GeneratedName(ann) {
			t.Errorf("the board is %+v", ranking)
		}
		check(t, s.Players.Rename(t.Context(), ann, "  Zoë \t B "))
		if name := s.board(daily, "bob").Ranking[0].Name; name != "Zoë B" {
			t.Errorf("she is called %q", name)
		}
	})
}
