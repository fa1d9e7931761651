package dev.stackc.filter.path;

/** A path as Python's {@code ntpath} splits it: a drive or share, the folders, and a name. */
record WindowsPath(String drive, String folders, String name) {
    static WindowsPath split(String path) {
        String uniform = path.replace('/', '\\');
        int drive = uniform.startsWith(":", 1) && !uniform.startsWith("\\") ? 2 : 0;
        if (uniform.startsWith("\\\\")) {
            int server = uniform.indexOf('\\', uniform.regionMatches(true, 0, "\\\\?\\UNC\\", 0, 8) ? 8 : 2);
            int share = server < 0 ? -1 : uniform.indexOf('\\', server + 1);
            drive = share < 0 ? path.length() : share;
        }
        int name = Math.max(drive, uniform.lastIndexOf('\\') + 1);
        return new WindowsPath(path.substring(0, drive), path.substring(drive, name), path.substring(name));
    }

    String dirname() {
        String trimmed = PosixPaths.withoutTrailing(folders, "/\\");
        return drive + (trimmed.matches("[/\\\\]+") ? trimmed.substring(0, 1) : trimmed);
    }
}
