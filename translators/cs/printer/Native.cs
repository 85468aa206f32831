using System.Runtime.InteropServices;
using System.Text;

namespace Passglot;

/// <summary>Files through the C library. Setting up Mono's streams takes longer than most programs run.</summary>
static unsafe class Native
{
    public const int Errors = 2, Results = 3;
    const string Loaded = "__Internal";  // spares Mono the search for a C library that it has loaded
    const int ReadOnly = 0, Start = 0, End = 2;

    public static void WriteLine(int descriptor, string line)
    {
        byte[] bytes = Encoding.UTF8.GetBytes(line + "\n");
        fixed (byte* first = bytes) write(descriptor, first, bytes.Length);
    }

    /// <summary>The file's text, or null if there is none.</summary>
    public static string Read(string path)
    {
        int descriptor = open(path, ReadOnly);
        if (descriptor < 0) return null;
        var bytes = new byte[lseek(descriptor, 0, End)];
        lseek(descriptor, 0, Start);
        fixed (byte* first = bytes) read(descriptor, first, bytes.Length);
        close(descriptor);
        return Encoding.UTF8.GetString(bytes);
    }

    [DllImport(Loaded, EntryPoint = "unlink")] public static extern int Delete(string path);
    [DllImport(Loaded, EntryPoint = "_exit")] public static extern void Exit(int code);

    [DllImport(Loaded)] static extern int open(string path, int flags);
    [DllImport(Loaded)] static extern long lseek(int descriptor, long offset, int origin);
    [DllImport(Loaded)] static extern long read(int descriptor, byte* bytes, long count);
    [DllImport(Loaded)] static extern long write(int descriptor, byte* bytes, long count);
    [DllImport(Loaded)] static extern int close(int descriptor);
}
