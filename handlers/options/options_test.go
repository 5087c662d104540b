package options

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func TestOptionsComeFromFlagsThenVariables(t *testing.T) {
	db, _ := filepath.Abs("x.db")
	for _, test := range []struct {
		args     string
		env      map[string]string
		addr, db string
	}{
		{"", nil, "127.0.0.1:8080", usualDatabase()},
		{"", map[string]string{"PORT": "9000", "DATABASE_URL": "x.db"}, ":9000", db},
		{"", map[string]string{"PORT": "9000", "MENAGERIE_ADDR": ":1", "DATABASE_URL": "y.db", "MENAGERIE_DB": "x.db"}, ":1", db},
		{"-addr :2 -db x.db", map[string]string{"MENAGERIE_ADDR": ":1", "MENAGERIE_DB": "y.db"}, ":2", db},
	} {
		opts, err := Parse(strings.Fields(test.args), func(name string) string { return test.env[name] }, io.Discard)
		if want, _ := filepath.Abs(test.db); err != nil || opts.Addr != test.addr || opts.DB != want {
			t.Errorf("%q with %v gave %+v, %v", test.args, test.env, opts, err)
		}
	}
	env := map[string]string{"MENAGERIE_BASE_URL": "https://school.test/games", "MENAGERIE_TRUSTED_PROXIES": "10.0.0.0/8, ::1"}
	opts, err := Parse(nil, func(name string) string { return env[name] }, io.Discard)
	if err != nil || opts.BaseURL.Path != "/games" || len(opts.Proxies) != 2 || opts.Proxies[1].String() != "::1/128" {
		t.Errorf("got %+v, %v", opts, err)
	}
}
