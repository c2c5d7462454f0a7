#pragma once

#include "scene/mark.h"
#include "scene/return.h"

#include <QHash>

#include <span>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// By name. A video keeps its id for as long as it is the same footage.
using VideoIds = QHash<QString, VideoId>;

/// A change of marks that is made, and undone, as one.
struct MarkEdit {
    std::vector<Mark> removed;
    std::vector<Mark> put;
    /// The videos as the user saw them, if that is known.
    VideoIds seen;

    bool isEmpty() const { return removed.empty() && put.empty(); }
};

/// Why a volume cannot be marked, as the end of a sentence that says where. Empty if it can.
QString problemOfMark(const std::optional<Video>& video, const Volume& volume);

/// Makes the change whole or not at all, and returns the edit that undoes it.
/// Throws Error if a mark lies outside the footage, or a video is no longer the one that was seen.
MarkEdit applyEdit(archive::Archive& archive, const MarkEdit& edit);

/// Whether a volume is a return's own, with the same or another span.
bool isTrimOf(const Volume& volume, const Return& found);

/// A return with `volume` in place of the part that it trims. Parts beyond an end that was moved are left out.
Return trimmedTo(const Volume& volume, Return found);
/// The same for a mark, whose trim may run on into any of `videos`.
Return trimmedBy(const Mark& mark, Return found, const std::vector<Video>& videos);

/// A return with other parts, one for each file. Each keeps the box that the return had in its file.
Return withParts(Return found, std::vector<Volume> parts);

/// One person's marks on one return, and what their next step does to them.
class OwnMarks {
public:
    /// `blank` gives the query, the author and the purpose.
    OwnMarks(std::span<const Return> returns, std::size_t position, std::span<const Mark> marks, Mark blank);

    /// Keeps the note and the trimmed span. With no verdict, it takes the marks away.
    MarkEdit judged(std::optional<bool> relevant) const;
    MarkEdit noted(bool relevant, const QString& note) const;
    /// To a span that has one piece in each file that it touches. A return with no mark becomes relevant. Nothing is
    /// done if the span lies outside the return.
    MarkEdit trimmed(const std::vector<Volume>& pieces) const;

private:
    Return m_found;
    /// The latest mark as it would be made again now.
    Mark m_next;
    std::vector<Mark> m_marks;
};

} // namespace stakeout::workflows
