#pragma once

#include "level/kinds.h"

#include <memory>
#include <string>
#include <vector>

namespace bw {

enum class Medium : std::uint8_t { Picture, Sound };
enum class MediaType : std::uint8_t { Png, Jpeg, Ogg, Mp3, Wav };

struct MediaTypeInfo {
    MediaType id;
    std::string_view key; ///< This is its MIME type.
    std::string_view extension;
    Medium medium;
};

inline constexpr auto mediaTypes = std::to_array<MediaTypeInfo>({
    {MediaType::Png, "image/png", "png", Medium::Picture},
    {MediaType::Jpeg, "image/jpeg", "jpg", Medium::Picture},
    {MediaType::Ogg, "audio/ogg", "ogg", Medium::Sound},
    {MediaType::Mp3, "audio/mpeg", "mp3", Medium::Sound},
    {MediaType::Wav, "audio/wav", "wav", Medium::Sound},
});
static_assert(isInEnumOrder(mediaTypes));

constexpr const MediaTypeInfo& info(MediaType type)
{
    return mediaTypes[static_cast<std::size_t>(type)];
}

/// Holds the bytes of a picture or a sound file. They are never changed, and never copied.
struct AssetData {
    AssetData(MediaType mediaType, std::string content);

    MediaType type;
    std::string bytes;
    std::size_t hash; ///< It may differ between builds.
};

/// Refers to a named picture or sound, or to none. Whatever uses an asset holds it, so a level is whole
/// without its pack. A copy costs one pointer.
class Asset {
public:
    struct Entry {
        std::string name;
        std::shared_ptr<const AssetData> data;
    };

    Asset() = default;
    Asset(std::string name, MediaType type, std::string bytes);
    /// A reader may fill the entry's data in later.
    explicit Asset(std::shared_ptr<const Entry> entry) : m_entry(std::move(entry)) {}

    explicit operator bool() const { return m_entry != nullptr; }
    /// It is empty for none.
    const std::string& name() const;
    /// There must be an asset for these.
    const std::shared_ptr<const AssetData>& data() const { return m_entry->data; }
    Medium medium() const { return info(data()->type).medium; }
    [[nodiscard]] Asset renamed(std::string name) const;
    bool hasSameContent(const Asset& other) const;
    bool isSameInstance(const Asset& other) const { return m_entry == other.m_entry; }

    friend bool operator==(const Asset& a, const Asset& b)
    {
        return a.m_entry == b.m_entry || (a && b && a.name() == b.name() && a.hasSameContent(b));
    }

private:
    std::shared_ptr<const Entry> m_entry;
};

/// Holds a pack's assets, sorted by their names, which all differ.
class AssetList {
public:
    const std::vector<Asset>& all() const { return m_assets; }
    /// Returns none if no asset has the name.
    Asset find(std::string_view name) const;
    /// There must be none of its name yet.
    void insert(const Asset& asset);
    void remove(std::string_view name);
    /// Returns the list's own asset with this content, which it adds if need be. If the name is taken by
    /// something else, the new one is called "stone 2" or the like.
    Asset adopt(const Asset& asset);

    friend bool operator==(const AssetList&, const AssetList&) = default;

private:
    std::vector<Asset> m_assets;
};

} // namespace bw
