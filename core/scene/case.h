#pragma once

#include "scene/return.h"
#include "scene/track_path.h"
#include "scene/video.h"

#include <QStringList>

namespace stakeout {

/// A person, vehicle or object of a case's item. Like a correction, it is named by where it went, so it holds for any
/// tracks of the same footage. A broken track gives one for each piece.
struct CaseThing {
    /// None for one that is only to be seen in a redacted export, and gets no box.
    NodeId node;
    QString name;
    /// Of its box, as "#rrggbb".
    QString colour;
    QString video;
    /// The node's instant, in the first of its pieces.
    Frame frame;
    /// Never empty.
    TrackPath path;
    /// Whether redaction spares it.
    bool isShown = true;

    bool operator==(const CaseThing&) const = default;
};

/// What a query said of an item that was its return.
struct CaseFinding {
    /// The name that its marks are kept under.
    QString query;
    /// The text of the query's file, as it then was.
    QString json;
    /// The graph's own, never a learner's.
    double score = 0;
    std::vector<Factor> factors;
    /// The return's own volumes, and those of the marks that belonged to it.
    std::vector<Volume> marked;

    bool operator==(const CaseFinding&) const = default;
};

/// One moment of a case.
struct CaseItem {
    enum class Kind : std::uint8_t { Return, Sighting, Span, Frame, Event };

    /// Set by the archive, and the same in every archive that it is merged into.
    QString id;
    QString caseId;
    Kind kind = Kind::Span;
    QString title;
    QString note;
    /// One for each file of a recording that it touches, in order of time. Never empty.
    std::vector<Volume> parts;
    std::vector<CaseThing> things;
    /// Regions that redaction is to cover, whatever they hold.
    std::vector<Volume> covers;
    /// Empty unless it is a return.
    CaseFinding finding;
    /// Who has looked at its redaction, and a hash of all that this then depended on.
    QString reviewer;
    QByteArray reviewedState;
    QString author;
    /// When it was last added, edited or removed.
    UtcTime changed;
    /// Only its id and time are then kept, so that a merge does not bring it back.
    bool isRemoved = false;

    bool operator==(const CaseItem&) const = default;
};

/// As the archive and JSON spell them, in the order of CaseItem::Kind.
inline const QStringList& caseItemKindNames() {
    static const QStringList names{"return", "sighting", "span", "frame", "event"};
    return names;
}

/// An investigation. Its items name it by its id.
struct Case {
    /// Set by the archive, and the same in every archive that it is merged into.
    QString id;
    /// Any text, unique in an archive.
    QString number;
    QString title;
    QString notes;
    QString author;
    /// When it was last made, edited or removed.
    UtcTime changed;
    bool isRemoved = false;

    bool operator==(const Case&) const = default;
};

} // namespace stakeout
