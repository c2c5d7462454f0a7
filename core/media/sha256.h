#pragma once

#include <QByteArray>

#include <openssl/evp.h>

#include <memory>

namespace stakeout::media {

/// OpenSSL's, which is faster than Qt's.
class Sha256 {
public:
    Sha256() {
        if (!m_state || !m_finished || EVP_DigestInit_ex(m_state.get(), EVP_sha256(), nullptr) != 1) {
            throw std::bad_alloc();
        }
    }

    void add(QByteArrayView bytes) { EVP_DigestUpdate(m_state.get(), bytes.data(), std::size_t(bytes.size())); }
    /// The 32 bytes for what has been added so far.
    QByteArray result() {
        QByteArray digest(32, 0);
        EVP_MD_CTX_copy_ex(m_finished.get(), m_state.get());
        EVP_DigestFinal_ex(m_finished.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr);
        return digest;
    }

private:
    using Context = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;
    Context m_state{EVP_MD_CTX_new(), EVP_MD_CTX_free};
    Context m_finished{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

} // namespace stakeout::media
