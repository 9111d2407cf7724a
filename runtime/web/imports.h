#pragma once

#include <string>

#ifdef __wasm__
#define BW_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define BW_EXPORT __attribute__((visibility("default")))
#else
#define BW_IMPORT(name)
#define BW_EXPORT
#endif

/// Declares what the page's JavaScript does for the module; see js/web_page.js. Texts are UTF-8 and end with
/// a zero. A function that returns a length has bytes waiting, which hostTake() then copies.
extern "C" {
BW_IMPORT(hostTake) void hostTake(void* bytes);

BW_IMPORT(hostTranslate) int hostTranslate(const char* context, const char* text, int count);
BW_IMPORT(hostNumberText) int hostNumberText(double number);
BW_IMPORT(hostUpperCase) int hostUpperCase(const char* text);
BW_IMPORT(hostLanguage) int hostLanguage();
/// An empty code stands for the browser's own language.
BW_IMPORT(hostSetLanguage) void hostSetLanguage(const char* code);

/// A game's own text is always bold. These three write a width and a height to `size`. A mask has one byte to
/// a pixel, and a picture is RGBA.
BW_IMPORT(hostDrawText)
void hostDrawText(const char* text, int pixels, int width, int fit, int mostLines, int* size);
BW_IMPORT(hostDrawGlyph) void hostDrawGlyph(const char* pathsJson, int side, int degrees, int* size);
BW_IMPORT(hostDecodePicture) void hostDecodePicture(int asset, int* size);
/// Shows a part of an RGBA picture that is as large as the canvas.
BW_IMPORT(hostShowPixels) void hostShowPixels(const void* pixels, int left, int top, int width, int height);
BW_IMPORT(hostShowMenu) void hostShowMenu(const char* json);
BW_IMPORT(hostToggleFullScreen) void hostToggleFullScreen();

/// The host may keep the samples under their address, which always holds the same ones.
BW_IMPORT(hostPlaySound) void hostPlaySound(const float* samples, int count, int rate, double volume);
/// An asset of -1 ends the music. At a volume of 0, it waits where it is.
BW_IMPORT(hostSetMusic) void hostSetMusic(int asset, double volume);

/// A missing value is empty.
BW_IMPORT(hostLoad) int hostLoad(const char* key);
/// Returns whether the value will outlast the page.
BW_IMPORT(hostStore) bool hostStore(const char* key, const char* value);
/// Gives each key that starts so, and a line break after it.
BW_IMPORT(hostListKeys) int hostListKeys(const char* start);
/// The host names the file, and returns that name.
BW_IMPORT(hostSaveReport) int hostSaveReport(const char* title, const char* tester, const char* text);
BW_IMPORT(hostMilliseconds) double hostMilliseconds();
BW_IMPORT(hostRandom) unsigned hostRandom();
}

namespace bw::web {

inline std::string taken(int length)
{
    std::string bytes(length, '\0');
    hostTake(bytes.data());
    return bytes;
}

} // namespace bw::web
