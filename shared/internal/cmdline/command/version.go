package command

import "runtime/debug"

// version is set by the linker in a release build.
var version string

// Version returns the version of the running binary.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
