#include "ui/window/services.h"

namespace stakeout::ui {

Services::Services(QWidget* window) : marker(session, book, returns, window) {
    QObject::connect(&searcher, &Searcher::listed, &returns, &ReturnsModel::showSearch);
    // Queued, since views ask for more while the model is changing.
    QObject::connect(&returns, &ReturnsModel::moreWanted, &searcher, &Searcher::deepen, Qt::QueuedConnection);
    QObject::connect(&session, &Session::footageChanged, &thumbnails,
                     [this] { thumbnails.setArchive(session.inventory().path); });
}

} // namespace stakeout::ui
