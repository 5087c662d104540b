// Package static embeds the styles, scripts and art, and serves them.
//
// All files stand under one folder that is named by the hash of their content.
// Browsers may then keep them for ever, and files can still refer to each other
// by relative paths.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
)

// Prefix is the start of every static file's path.
const Prefix = "/static/"

//go:embed art css js lib
var embedded embed.FS

// contentTypes does not rely on package mime, whose answers on Windows come
// from the registry and can be wrong.
var contentTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".png":   "image/png",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
	"":       "text/plain; charset=utf-8", // licences
}

// file is read, and compressed, on first use.
type file struct{ plain, gzipped func() []byte }

var files, hash = load()

func load() (map[string]file, string) {
	files, sum := map[string]file{}, sha256.New()
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		read := func() []byte {
			content, _ := embedded.ReadFile(name) // the walk has found it
			return content
		}
		files[name] = file{plain: sync.OnceValue(read), gzipped: sync.OnceValue(func() []byte { return compress(read()) })}
		sum.Write([]byte(name))
		sum.Write(read())
		return nil
	})
	if err != nil {
		panic(err) // the files are part of the binary
	}
	return files, hex.EncodeToString(sum.Sum(nil)[:5])
}

// compress writes to memory at a valid level, so nothing in it can fail.
func compress(plain []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = w.Write(plain)
	_ = w.Close()
	return out.Bytes()
}

// Folder is the path that all files are served under, with its last slash.
var Folder = Prefix + hash + "/"

// Path returns where a file such as "css/base.css" is served.
func Path(name string) string { return Folder + name }

// Serve answers a request for a [Path].
func Serve(w http.ResponseWriter, r *http.Request) {
	version, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	f, found := files[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	header, body := w.Header(), f.plain()
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	if version == hash {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		// A page from before an upgrade gets today's file, but must not keep it.
		header.Set("Cache-Control", "no-store")
	}
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && len(f.gzipped()) < len(body) {
		header.Set("Content-Encoding", "gzip")
		body = f.gzipped()
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // nothing can be done for a client that has left
}
