#include "bricks/reader.h"
#include "level/limits.h"

#include <zlib.h>

#include <cerrno>
#include <memory>
#include <system_error>

namespace bw::bricks {

Pack loadPack(const std::filesystem::path& path)
{
    // zlib reads a plain file as it is, and inflates a gzipped one.
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.string().c_str(), "rb"), gzclose);
    if (!file)
        throw Error({ErrorCode::CannotOpen, {std::generic_category().message(errno)}});
    constexpr unsigned chunk = 1 << 20;
    std::string text;
    for (int count = chunk; count == chunk;) {
        const std::size_t size = text.size();
        text.resize(size + chunk);
        count = gzread(file.get(), text.data() + size, chunk);
        int status = Z_OK;
        const char* reason = gzerror(file.get(), &status);
        if (status != Z_OK)
            throw Error({ErrorCode::CannotRead, {reason}});
        text.resize(size + count);
        if (text.size() > limits::fileBytes)
            throw Error({ErrorCode::FileTooLarge, {Count{limits::fileBytes >> 20}}});
    }
    return parsePack(text);
}

Pack parsePack(std::string_view text)
{
    const std::string padded = std::string(text).append(parserPadding, ' ');
    return parsePadded({padded.data(), text.size()}).pack;
}

} // namespace bw::bricks
